package web

func (s *Server) solveRoutes() {}
