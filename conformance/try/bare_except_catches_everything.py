# A bare except catches what Exception does not.
# level: language
# needs:
# exercises: codegen_try_except
# since:
for cls in KeyboardInterrupt, SystemExit, GeneratorExit:
    try:
        raise cls
    except Exception:
        print("Exception")
    except:
        print("bare")
