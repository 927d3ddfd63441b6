# A UTF-8 mark at the start of bytes is skipped.
# level: language
# needs: bytes, builtin exec
# exercises: _PyTokenizer_check_bom
# since: 3.9
exec(b"\xef\xbb\xbfprint(ord('\xc3\xa9'))")
