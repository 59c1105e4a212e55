package web

func (s *Server) heatRoutes() {}
