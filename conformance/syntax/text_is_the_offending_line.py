# The parser's errors carry their line of text, and the compiler's none.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile, builtin repr
# exercises: get_error_line_from_tokenizer_buffers
# since: 3.12
for source in "a\nb c\nd", "x = (1,\n 2 3)", "x = '''a\nb''' 1", "a\nreturn":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError as e:
        print(repr(e.text), e.lineno)
