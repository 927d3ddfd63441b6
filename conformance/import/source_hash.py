# The hash of a source is SipHash-1-3 under the given key.
# level: detail
# needs: bytes, import _imp
# exercises: _imp_source_hash_impl, _Py_KeyedHash
# since: 3.11
import _imp
print(_imp.source_hash(42, b"x = 1\n").hex(), _imp.source_hash(43, b"x = 1\n").hex())
