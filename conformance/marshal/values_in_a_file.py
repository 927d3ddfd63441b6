# Values are read from a file in the order of writing.
# level: detail
# needs: exceptions, import io, import marshal, builtin EOFError
# exercises: marshal_load_impl
# since: 3.9
import io
import marshal

f = io.BytesIO()
marshal.dump("a", f)
marshal.dump([1], f)
f.seek(0)
print(marshal.load(f), marshal.load(f))
try:
    marshal.load(f)
except EOFError:
    print("EOFError")
