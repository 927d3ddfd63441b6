# tell returns a cookie from which seek restores the decoder.
# level: detail
# needs: comprehensions, import io, builtin ascii
# exercises: _io_TextIOWrapper_tell_impl
# since: 3.9
import io

for encoding in ["utf-8", "utf-16", "utf-7"]:
    text = io.TextIOWrapper(io.BytesIO("é\r\n€😀b".encode(encoding)), encoding)
    cookies = [text.tell()]
    while text.read(1):
        cookies.append(text.tell())
    print(cookies, ascii([(text.seek(cookie), text.read())[1] for cookie in cookies]))
