package server

import (
	"net/http"

	"rsc.io/qr"

	"github.com/dotsboxes/dotsboxes/internal/wire"
)

func encodeQR(_ *http.Request, request wire.QRRequest) (wire.QRReply, error) {
	if len(request.Text) > wire.MaxQRBytes {
		return wire.QRReply{}, wire.TooLarge.Because("refusal.long-qr", "count", wire.MaxQRBytes)
	}
	code, err := qr.Encode(request.Text, qr.M)
	if err != nil {
		return wire.QRReply{}, err
	}
	rows, row := make([]string, code.Size), make([]byte, code.Size)
	for y := range rows {
		for x := range row {
			row[x] = '0'
			if code.Black(x, y) {
				row[x] = '1'
			}
		}
		rows[y] = string(row)
	}
	return wire.QRReply{Rows: rows}, nil
}
