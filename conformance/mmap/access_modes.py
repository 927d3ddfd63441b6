# Writes reach the file with ACCESS_WRITE, stay private with ACCESS_COPY, and fail with ACCESS_READ.
# level: language
# needs: keyword-arguments, exceptions, with, bytes, slices, import mmap, import tempfile, builtin TypeError
# exercises: new_mmap_object, is_writable
# since: 3.9
import mmap, tempfile
with tempfile.TemporaryFile(buffering=0) as file:
    file.write(b"old")
    for access in mmap.ACCESS_READ, mmap.ACCESS_COPY, mmap.ACCESS_WRITE:
        with mmap.mmap(file.fileno(), 0, access=access) as m:
            try:
                m[:] = b"new"
            except TypeError:
                print("TypeError")
            m.flush()
            file.seek(0)
            print(m[:], file.read())
