# A complex pattern needs a real part and then an imaginary one.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: _PyPegen_ensure_real
# since: 3.14
for pattern in "1j + 1j", "1 + 1", "{f'a': 1}", "{-0: a, 0.0: b}", "t'a'":
    try:
        compile("match x:\n case " + pattern + ": pass", "<test>", "exec")
    except SyntaxError as e:
        print(e.msg, e.lineno, e.offset, e.end_lineno, e.end_offset)
