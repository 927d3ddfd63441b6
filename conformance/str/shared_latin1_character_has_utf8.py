# The size of a shared string of one Latin-1 character includes its UTF-8 form.
# level: detail
# needs: builtin chr
# exercises: unicode_sizeof_impl
# since: 3.12
print("e".__sizeof__(), "\xe9".__sizeof__(), chr(0x100).__sizeof__())
