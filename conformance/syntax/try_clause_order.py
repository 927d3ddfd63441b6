# try needs a handler or finally, and else needs a handler before it.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: try_stmt
# since: 3.9
for rest in "", "else: pass", "else: pass\nfinally: pass", "finally: pass\nexcept: pass", "except: pass\nexcept E: pass":
    try:
        compile("try: pass\n" + rest, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
