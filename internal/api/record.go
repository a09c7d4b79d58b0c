package api

func (s *Service) recordCalls() map[string]call { return nil }
