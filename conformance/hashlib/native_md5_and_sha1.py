# The built-in MD5 and SHA-1 take bytes piece by piece, and refuse text.
# level: detail
# needs: exceptions, bytes, import _md5, import _sha1, builtin TypeError, builtin bytearray
# exercises: MD5Type_update_impl, SHA1Type_update_impl
# since: 3.9
import _md5, _sha1
for make in _md5.md5, _sha1.sha1:
    digest = make(b"ab")
    digest.update(bytearray(b"c"))
    print(digest.name, digest.hexdigest())
    try:
        digest.update("c")
    except TypeError as e:
        print(e)
