# A map can be neither closed nor resized while a view of it exists.
# level: detail
# needs: call-unpacking, exceptions, slices, import mmap, builtin BufferError, builtin list, builtin memoryview
# exercises: mmap_mmap_close_impl, is_resizeable
# since: 3.9
import mmap
m = mmap.mmap(-1, 4)
view = memoryview(m)
view[1] = 7
for call, args in (m.close, []), (m.resize, [2]):
    try:
        call(*args)
    except BufferError as e:
        print(e)
view.release()
m.resize(2)
print(m, m[:], list(m))
m.close()
print(m)
