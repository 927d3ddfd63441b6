# A coding line counts on line two, after a comment, and not on line three.
# level: language
# needs:
# exercises: _PyTokenizer_check_coding_spec
# since:
exec(b"#!python\n# -*- coding: latin-1 -*-\nprint(len('\xc3\xa9'))")
exec(b"#\n#\n# coding: latin-1\nprint(len('\xc3\xa9'))")
