# return, yield, break and continue are refused where there is nothing to leave.
# level: detail
# needs: functions, exceptions, builtin SyntaxError, builtin compile
# exercises: codegen_break, codegen_continue
# since: 3.12
def check(source):
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        print(error.msg, (error.lineno, error.offset), (error.end_lineno, error.end_offset))
    else:
        print("accepted")


for source in (
    "return", "class C: return", "yield", "class C: yield from x", "break", "continue",
    "for x in y: pass\nelse: break", "while x:\n def f(): continue",
    "async def f(): yield from x", "async def f():\n yield\n return 1",
    "def f():\n try: pass\n except* E: return",
    "for x in y:\n try: pass\n except* E: break",
    "try: pass\nexcept* E:\n for x in y: break",
):
    check(source)
