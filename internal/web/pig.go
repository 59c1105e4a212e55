package web

func (s *Server) pigRoutes() {}
