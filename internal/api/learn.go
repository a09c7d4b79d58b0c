package api

func (s *Service) learnCalls() map[string]call { return nil }
