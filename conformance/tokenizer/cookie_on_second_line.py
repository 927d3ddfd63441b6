# A coding line counts on line two, after a comment, and not on line three.
# level: language
# needs: bytes, builtin exec
# exercises: _PyTokenizer_check_coding_spec
# since: 3.9
exec(b"#!python\n# -*- coding: latin-1 -*-\nprint(len('\xc3\xa9'))")
exec(b"#\n#\n# coding: latin-1\nprint(len('\xc3\xa9'))")
