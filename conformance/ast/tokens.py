# tokenize reports comments, indentation and the parts of an f-string.
# level: detail
# needs: import io, import tokenize, builtin repr
# exercises: tokenizeriter_next
# since: 3.12
import io, tokenize
for token in tokenize.generate_tokens(io.StringIO('if é:  # why\n\n  f"a{b!r:>{c}}"\n').readline):
    print(tokenize.tok_name[token.type], repr(token.string), token.start, token.end)
