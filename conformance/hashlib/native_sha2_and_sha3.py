# The built-in SHA-2 and SHA-3 have the standard's sizes, and SHAKE any that is asked for.
# level: detail
# needs: bytes, slices, import _sha2, import _sha3
# exercises: SHA256Type_hexdigest_impl, _sha3_shake_128_hexdigest_impl
# since: 3.12
import _sha2, _sha3
for make in _sha2.sha224, _sha2.sha384, _sha3.sha3_256:
    digest = make(b"abc")
    print(digest.name, digest.block_size, digest.digest_size, digest.hexdigest()[:16])
print(_sha3.shake_128(b"abc").hexdigest(5))
