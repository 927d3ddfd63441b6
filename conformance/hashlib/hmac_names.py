# _hmac knows each digest by two names, in any case, and by nothing else.
# level: detail
# needs: keyword-arguments, exceptions, bytes, import _hmac, builtin ValueError, builtin len, builtin repr
# exercises: find_hash_info
# since: 3.14
import _hmac
for name in "SHA2_256", "sha256", "Sha3_512", "shake_128", len:
    try:
        mac = _hmac.new(b"key", digestmod=name)
        print(mac.name, mac.block_size, mac.digest_size)
    except ValueError as e:
        print(repr(e))
