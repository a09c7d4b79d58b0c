package api

func (s *Service) coachCalls() map[string]call {
	return map[string]call{"structure": unary(structure)}
}
