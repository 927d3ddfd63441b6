# Naming only the error handler decodes as UTF-8.
# level: language
# needs: keyword-arguments, bytes, builtin str
# exercises: unicode_new_impl
# since: 3.9
print(str(b"\xc3\xa9\xff", errors="ignore"))
