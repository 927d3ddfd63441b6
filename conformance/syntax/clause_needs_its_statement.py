# A continuing clause cannot stand alone or out of order.
# level: language
# needs:
# exercises: compound_stmt
# since:
for source in "else: pass", "elif x: pass", "finally: pass", "if a: pass\nelse: pass\nelif b: pass", "with a: pass\nelse: pass":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
