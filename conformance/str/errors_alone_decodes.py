# Naming only the error handler decodes as UTF-8.
# level: language
# needs:
# exercises: unicode_new_impl
# since:
print(str(b"\xc3\xa9\xff", errors="ignore"))
