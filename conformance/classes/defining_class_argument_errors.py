# A method that C gives its defining class words its binding errors as one with keywords does.
# level: detail
# needs: lambda, keyword-arguments, exceptions, import io, builtin TypeError
# exercises: _io_FileIO_read_impl, _io_FileIO_close_impl
# since: 3.13
import io
file = io.FileIO(0, closefd=False)
for call in lambda: file.read(1, 2), lambda: file.read(size=1), file.write, lambda: file.close(1):
    try:
        call()
    except TypeError as error:
        print(error)
