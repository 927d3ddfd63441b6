# A UTF-8 mark at the start of bytes is skipped.
# level: language
# needs:
# exercises: _PyTokenizer_check_bom
# since:
exec(b"\xef\xbb\xbfprint(ord('\xc3\xa9'))")
