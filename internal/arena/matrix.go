package arena

func square(n int) [][]float64 {
	rows := make([][]float64, n)
	for i := range rows {
		rows[i] = make([]float64, n)
	}
	return rows
}

func dot(a, b []float64) (sum float64) {
	for i := range a {
		sum += a[i] * b[i]
	}
	return sum
}

func multiply(matrix [][]float64, vector []float64) []float64 {
	product := make([]float64, len(matrix))
	for i, row := range matrix {
		product[i] = dot(row, vector)
	}
	return product
}

// invertRest inverts all but the first row and column, which come back as zeros,
// by Gauss-Jordan elimination. That part must be positive definite. It spoils a.
func invertRest(a [][]float64) [][]float64 {
	n, inverse := len(a), square(len(a))
	for i := 1; i < n; i++ {
		inverse[i][i] = 1
	}
	for i := 1; i < n; i++ {
		pivot := a[i][i]
		for k := range n {
			a[i][k], inverse[i][k] = a[i][k]/pivot, inverse[i][k]/pivot
		}
		for j := 1; j < n; j++ {
			if factor := a[j][i]; j != i {
				for k := range n {
					a[j][k], inverse[j][k] = a[j][k]-factor*a[i][k], inverse[j][k]-factor*inverse[i][k]
				}
			}
		}
	}
	return inverse
}
