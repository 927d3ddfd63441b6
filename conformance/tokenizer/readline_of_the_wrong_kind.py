# The tokenizer's readline gives bytes if there is an encoding, and text if not.
# level: detail
# needs: lambda, keyword-arguments, call-unpacking, exceptions, bytes, import _tokenize, builtin TypeError, builtin next
# exercises: tok_readline_string
# since: 3.12
import _tokenize
for line, options in (b"x\n", {}), ("x\n", {"encoding": "utf-8"}):
    try:
        next(_tokenize.TokenizerIter(lambda: line, extra_tokens=False, **options))
    except TypeError as e:
        print(e)
