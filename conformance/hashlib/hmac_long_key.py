# An HMAC key that is longer than a block is replaced by its digest.
# level: language
# needs: bytes, slices, import hashlib, import hmac
# exercises: hmac_new_initial_state
# since: 3.9
import hashlib, hmac
key = b"k" * 200
for name in "md5", "sha512", "sha3_256", "blake2s":
    mac = hmac.new(key, b"message", name)
    print(mac.name, mac.hexdigest()[:16], mac.digest() == hmac.digest(hashlib.new(name, key).digest(), b"message", name))
