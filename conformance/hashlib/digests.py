# Every algorithm, in two pieces and through a copy.
# level: detail
# needs: call-unpacking, exceptions, bytes, slices, import hashlib, builtin Exception, builtin eval, builtin repr, builtin sorted, builtin type
# exercises: _md5_md5_impl, _sha2_sha256_impl
# since: 3.9
import hashlib
for name in sorted(hashlib.algorithms_guaranteed):
    first = hashlib.new(name, b"ab")
    second = first.copy()
    second.update(b"c")
    print(name, first.block_size, second.hexdigest(*[] if first.digest_size else [8])[:16])
for source in r"""
hashlib.blake2s(key=b"k", salt=b"s", digest_size=4, fanout=2, last_node=True).hexdigest()
hashlib.blake2b(depth=0)
hashlib.blake2b("text")
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
