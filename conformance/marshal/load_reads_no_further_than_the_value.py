# load takes one value from a binary file, and leaves the rest.
# level: detail
# needs: exceptions, import io, import marshal, builtin EOFError, builtin TypeError
# exercises: marshal_load_impl
# since: 3.9
import io
import marshal

file = io.BytesIO()
print(marshal.dump("one", file), marshal.dump([2], file))
file.seek(0)
for source in file, file, file, io.StringIO():
    try:
        print(marshal.load(source), file.tell())
    except (EOFError, TypeError) as error:
        print(error)
