package wordladder

// #include <wordladder.h>
import "C"

// English is EnglishEdition(2, nil, options).
func English(options *Options) (*Dictionary, error) { return EnglishEdition(2, nil, options) }

// EnglishEdition returns a dictionary of the bundled list and the extra words. It has the edition's
// common words if options.Common is nil.
func EnglishEdition(edition int, extra []string, options *Options) (*Dictionary, error) {
	if options != nil && options.Common != nil && len(options.Common) == 0 {
		// To C, no common words means the edition's. Here it means that all are alike.
		plain, err := EnglishEdition(edition, extra, &Options{MatchCase: true, Warn: options.Warn})
		defer plain.Close()
		if err != nil {
			return nil, err
		}
		words, _ := plain.Words() // It fails only after Close.
		return NewDictionary(words, options)
	}
	var args arguments
	number := args.uint32("edition", edition)
	return build(&args, extra, options, func(list **C.char, count C.size_t, raw *C.wl_dict_options, out **C.wl_dict, details *C.wl_error) C.int {
		return C.wl_dict_english(number, list, count, raw, out, details)
	})
}
