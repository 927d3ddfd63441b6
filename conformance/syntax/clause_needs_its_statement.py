# A continuing clause cannot stand alone or out of order.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: compound_stmt
# since: 3.9
for source in "else: pass", "elif x: pass", "finally: pass", "if a: pass\nelse: pass\nelif b: pass", "with a: pass\nelse: pass":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
