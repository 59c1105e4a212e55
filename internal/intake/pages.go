package intake

import (
	"context"
	"fmt"
	"image"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/strateg/strateg/internal/intake/document"
	"github.com/strateg/strateg/internal/intake/layout"
	"github.com/strateg/strateg/internal/intake/photo"
)

// workers returns how many pages are read at once; each can take 200 MB.
func workers() int { return min(runtime.GOMAXPROCS(0), 4) }

// eachPage does work on several pages at once, and reports progress. A worker,
// counted from 0, has one page at a time.
func (o Options) eachPage(ctx context.Context, count int, work func(ctx context.Context, worker, page int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	var (
		progress sync.Mutex
		done     int
	)
	for worker := range workers() {
		group.Go(func() error {
			for page := worker; page < count && ctx.Err() == nil; page += workers() {
				if err := guarded(ctx, func(ctx context.Context) error { return work(ctx, worker, page) }); err != nil {
					return err
				}
				progress.Lock()
				if done++; o.Progress != nil {
					o.Progress(done, count)
				}
				progress.Unlock()
			}
			return nil
		})
	}
	return group.Wait()
}

// guarded bounds the time of work on one page. It runs on a goroutine of its
// own, where a decoder's panic would pass every front and end the program.
func guarded(ctx context.Context, work func(context.Context) error) (err error) {
	ctx, cancel := context.WithTimeout(ctx, pageTime)
	defer cancel()
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		} else if err != nil && ctx.Err() != nil {
			err = ctx.Err()
		}
	}()
	return work(ctx)
}

// recognise reads so many pictures. One that has no text gives an empty page.
func (o Options) recognise(ctx context.Context, count int, picture func(ctx context.Context, worker, page int) (*image.Gray, error)) ([]layout.Page, error) {
	if count == 0 {
		return nil, nil
	} else if count > maxPictures {
		return nil, tooMany("pictures or scanned pages", "изображений или сканированных страниц", count, maxPictures)
	}
	recogniser, err := photo.Find(ctx)
	if err != nil {
		return nil, err
	}
	known := o.Known
	if known == nil {
		known = func(string) bool { return true }
	}
	pages := make([]layout.Page, count)
	return pages, o.eachPage(ctx, count, func(ctx context.Context, worker, page int) error {
		gray, err := picture(ctx, worker, page)
		if err == nil {
			pages[page], err = recogniser.Read(ctx, gray, known)
		}
		if count > 1 && isUnreadable(err) {
			return nil
		}
		return err
	})
}

func (o Options) readPictures(ctx context.Context, pictures []document.Picture) (Text, error) {
	var decoding sync.Mutex // the parts of a document share one budget
	decode := func(_ context.Context, _, page int) (*image.Gray, error) {
		decoding.Lock()
		defer decoding.Unlock()
		data, err := pictures[page]()
		if err != nil {
			return nil, err
		}
		return photo.Decode(data)
	}
	if len(pictures) == 1 { // a damaged picture is refused before anyone is asked to install a program
		gray, err := decode(ctx, 0, 0)
		if err != nil {
			return Text{}, err
		}
		decode = func(context.Context, int, int) (*image.Gray, error) { return gray, nil }
	}
	pages, err := o.recognise(ctx, len(pictures), decode)
	if err != nil {
		return Text{}, err
	}
	content, doubts := layout.Text(pages)
	if content == "" {
		return Text{}, photo.ErrNoText
	}
	return Text{Content: content, Recognised: true, Doubts: doubts}, nil
}
