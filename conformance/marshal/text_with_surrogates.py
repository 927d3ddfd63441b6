# Text of any width survives, even lone surrogates.
# level: detail
# needs: import marshal, builtin ascii, builtin len
# exercises: w_complex_object
# since: 3.9
import marshal

print(
    ascii(marshal.loads(marshal.dumps(["", "\xe9", "\ud83d\ude00", "\U0001f600"]))),
    len(marshal.loads(marshal.dumps("a" * 256))),
)
