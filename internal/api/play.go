package api

func (s *Service) playCalls() map[string]call { return nil }
