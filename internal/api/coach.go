package api

func (s *Service) coachCalls() map[string]call { return nil }
