# Inconsistent tabs in a file are a TabError.
# level: language
# needs:
# exercises: _Pypegen_tokenizer_error
# since: 3.9
if True:
        print("unreached")
	x = 1
