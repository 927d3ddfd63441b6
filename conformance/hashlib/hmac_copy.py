# A copy of an HMAC goes on alone.
# level: detail
# needs: keyword-arguments, bytes, import _hmac
# exercises: _hmac_HMAC_copy_impl, _hmac_compute_digest_impl
# since: 3.14
import _hmac
first = _hmac.new(b"key", b"a", "sha1")
second = first.copy()
second.update(msg=b"b")
print(first.digest() == _hmac.compute_sha1(b"key", b"a"), second.digest() == _hmac.compute_digest(b"key", b"ab", "sha1"))
