"""Pipes standard input through the server on PORT of loopback.

WAY is how it logs in, or a key's file.
"""

import sys

import paramiko

port, way = int(sys.argv[1]), sys.argv[2]
if way == "password-if-asked":
    transport = paramiko.Transport(("127.0.0.1", port))
    transport.start_client()
    try:
        transport.auth_none("player")
    except paramiko.BadAuthenticationType:
        transport.auth_password("player", "anything")
else:
    client = paramiko.SSHClient()
    client.set_missing_host_key_policy(paramiko.AutoAddPolicy())
    key = None if way == "password" else way
    client.connect(
        "127.0.0.1",
        port,
        "player",
        "anything",
        key_filename=key,
        allow_agent=False,
        look_for_keys=False,
    )
    transport = client.get_transport()
channel = transport.open_session(timeout=60)
channel.settimeout(60)
channel.invoke_shell()
channel.sendall(sys.stdin.buffer.read())
channel.shutdown_write()
sys.stdout.buffer.write(channel.makefile("rb").read())
transport.close()
