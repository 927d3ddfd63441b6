# A bare except catches what Exception does not.
# level: language
# needs: exceptions, builtin Exception, builtin GeneratorExit, builtin KeyboardInterrupt, builtin SystemExit
# exercises: codegen_try_except
# since: 3.9
for cls in KeyboardInterrupt, SystemExit, GeneratorExit:
    try:
        raise cls
    except Exception:
        print("Exception")
    except:
        print("bare")
