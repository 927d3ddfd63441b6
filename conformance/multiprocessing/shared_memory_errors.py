# shm_open names the block that it cannot open, and refuses a NUL.
# level: detail
# needs: exceptions, bytes, import _posixshmem, builtin Exception, builtin type
# exercises: _posixshmem_shm_open_impl
# since: 3.13
import _posixshmem
for name in "/no block has this name", "/a\0b", b"/bytes":
    try:
        _posixshmem.shm_open(name, 0)
    except Exception as e:
        print(type(e).__name__, e)
