# No except clause may follow one that has no type.
def check(source):
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        print(error.msg, (error.lineno, error.offset), (error.end_lineno, error.end_offset))
    else:
        print("accepted")


check("try: pass\nexcept: pass\nexcept E: pass")
check("try: pass\nexcept E: pass\nexcept: pass")
