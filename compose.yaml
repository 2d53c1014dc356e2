services:
  parlour:
    build: .
    restart: unless-stopped
    ports:
      - "7275:7275"
    volumes:
      - rooms:/data
    environment:
      # Optional. If it is set in the shell or in a .env file, hosts must type it to open a room.
      - PARLOUR_KEY
      # Optional. The address that players open, for links and QR codes.
      - PARLOUR_PUBLIC_URL
    # Further flags of `parlour serve` go here. For example, behind a proxy:
    # command: ["--trust-proxy"]
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true

volumes:
  rooms:
