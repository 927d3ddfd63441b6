# The encoding can be changed until something has been read.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, exceptions, import io, builtin Exception, builtin ascii, builtin type
# exercises: _io_TextIOWrapper_reconfigure_impl
# since: 3.11
import io


def attempt(function, *args, **kwargs):
    try:
        print(ascii(function(*args, **kwargs)))
    except Exception as error:
        print(type(error).__name__, error)


sink = io.BytesIO()
text = io.TextIOWrapper(sink, "ascii", "replace")
text.write("é")
text.reconfigure(encoding="latin-1", newline="\r")
text.write("é\n")
text.seek(0)
print(sink.getvalue(), text.errors, text.read(1))
attempt(text.reconfigure, errors="ignore")
attempt(text.reconfigure, encoding=1)
attempt(text.reconfigure, line_buffering=True)
