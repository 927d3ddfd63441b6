# __debug__ is refused as a capture, a handler's name and a target of del.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: check_name
# since: 3.10
for source in "match x:\n case __debug__: 0", "match x:\n case [*__debug__]: 0", "match x:\n case {**__debug__}: 0", "match x:\n case C(__debug__=1): 0", "try: 0\nexcept E as __debug__: 0", "del __debug__", "__debug__ += 1", "class __debug__: 0":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError as e:
        print(e.msg, e.lineno, e.offset, e.end_lineno, e.end_offset)
