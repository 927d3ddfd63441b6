# A block of shared memory is found by its name until it is unlinked.
# level: language
# needs: keyword-arguments, exceptions, import multiprocessing, builtin FileNotFoundError
# exercises: _posixshmem_shm_open_impl, _posixshmem_shm_unlink_impl
# since: 3.13
from multiprocessing.shared_memory import SharedMemory
first = SharedMemory(create=True, size=4, track=False)
second = SharedMemory(first.name, track=False)
first.buf[0] = 42
print(second.buf[0])
second.close()
first.close()
first.unlink()
try:
    SharedMemory(first.name, track=False)
except FileNotFoundError:
    print("FileNotFoundError")
