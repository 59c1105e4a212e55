package pig

import (
	"context"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/fault"
)

// MaxField is the most strategies in a round robin.
const MaxField = 200

// ParseStrategies reads the field of a round robin. Each text lists strategies
// and ranges such as "hold-1..100", on lines of their own or between commas. One
// that is named twice is kept once.
func ParseStrategies(ctx context.Context, r *Rules, texts []string) ([]*Strategy, error) {
	var field []*Strategy
	for _, text := range texts {
		for _, entry := range entries(text) {
			named, err := parseRange(ctx, r, text[entry.Start:entry.End])
			if err != nil {
				return nil, placeIn(text, entry, err)
			}
			for _, s := range named {
				isListed := slices.ContainsFunc(field, func(other *Strategy) bool { return other.Name == s.Name })
				if !isListed {
					field = append(field, s)
				}
				if len(field) > MaxField {
					return nil, fault.Limit("field-limit", "A round robin takes at most %d strategies.",
						"В круговом турнире участвует не больше %d стратегий.", MaxField)
				}
			}
		}
	}
	return field, nil
}

// entries cuts a list at line ends, and at commas and semicolons outside
// brackets. A text with no entry is one entry, which is then refused.
func entries(list string) []fault.Span {
	var spans []fault.Span
	start, depth := 0, 0
	for i, sign := range list + "\n" {
		switch sign {
		case '(', '[', '{':
			depth++
		case ')', ']', '}':
			depth--
		}
		separates := sign == ',' || sign == ';'
		if sign != '\n' && (!separates || depth > 0) {
			continue
		}
		entry := strings.TrimSpace(list[start:i])
		if entry != "" {
			start += strings.Index(list[start:i], entry)
			spans = append(spans, fault.Span{Start: start, End: start + len(entry)})
		}
		start, depth = i+1, 0
	}
	if len(spans) == 0 {
		return []fault.Span{{End: len(list)}}
	}
	return spans
}

// placeIn moves the place of an entry's error to where it is in the whole list.
func placeIn(list string, entry fault.Span, err error) error {
	problem, isOurs := err.(*fault.Error)
	isAlone := entry.End-entry.Start == len(list)
	if !isOurs || isAlone {
		return err
	}
	span := entry
	if problem.Place.Line > 0 {
		span = fault.Span{Start: entry.Start + problem.Place.Span.Start, End: entry.Start + problem.Place.Span.End}
	}
	return problem.At(fault.NewSource(list).Place(span))
}

// parseRange reads a range of strategies, or a single one.
func parseRange(ctx context.Context, r *Rules, text string) ([]*Strategy, error) {
	family, first, last, _ := numbered(strings.ToLower(strings.TrimSpace(text)))
	if last == "" {
		s, err := ParseStrategy(ctx, r, text)
		return []*Strategy{s}, err
	}
	from, err := strategyNumber(text, first)
	if err != nil {
		return nil, err
	}
	to, err := strategyNumber(text, last)
	if err != nil {
		return nil, err
	}
	if to < from {
		return nil, fault.New("bad-strategy", "The range “%s” is empty: put the smaller number first.", "Диапазон «%s» пуст: сначала пишется меньшее число.", fault.Quote(text))
	}
	var members []*Strategy
	for n := from; n <= to; n++ {
		members = append(members, member(family, n))
	}
	return members, nil
}
