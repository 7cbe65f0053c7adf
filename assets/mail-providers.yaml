# From providers' published settings. None has been tried against the real service.
# IMAP is on port 993, with TLS. SMTP is on 587, with STARTTLS, unless a port is given.
Gmail:
  domains: [gmail.com, googlemail.com]
  imap: imap.gmail.com
  smtp: smtp.gmail.com
  advice: Gmail needs an app password. Turn on 2-Step Verification, then make one at myaccount.google.com/apppasswords.
Outlook.com:
  domains: [outlook.com, outlook.de, outlook.fr, hotmail.com, hotmail.co.uk, hotmail.de, hotmail.fr,
    hotmail.it, live.com, live.co.uk, live.ca, live.com.au, msn.com]
  imap: outlook.office365.com
  smtp: smtp-mail.outlook.com
  signs_in_by: browser
  advice: Outlook.com takes no password from a program. It needs a client id, which you register by the manual's page on e-mail.
Yahoo:
  domains: [yahoo.com, yahoo.co.uk, yahoo.ca, yahoo.com.au, yahoo.de, yahoo.fr, ymail.com, rocketmail.com]
  imap: imap.mail.yahoo.com
  smtp: smtp.mail.yahoo.com
  smtp_port: 465
  advice: Yahoo needs an app password, which you make under Account Security.
AOL:
  domains: [aol.com, aol.co.uk, aim.com]
  imap: imap.aol.com
  smtp: smtp.aol.com
  smtp_port: 465
  advice: AOL needs an app password, which you make under Account Security.
iCloud:
  domains: [icloud.com, me.com, mac.com]
  imap: imap.mail.me.com
  smtp: smtp.mail.me.com
  advice: iCloud needs an app-specific password, which you make at account.apple.com.
Fastmail:
  domains: [fastmail.com, fastmail.fm]
  imap: imap.fastmail.com
  smtp: smtp.fastmail.com
  smtp_port: 465
  advice: Fastmail needs an app password, which you make under Privacy & Security.
GMX.com:
  domains: [gmx.com, gmx.us, gmx.co.uk]
  imap: imap.gmx.com
  smtp: mail.gmx.com
  advice: GMX needs IMAP turned on in its settings.
GMX.net:
  domains: [gmx.net, gmx.de, gmx.at, gmx.ch]
  imap: imap.gmx.net
  smtp: mail.gmx.net
  advice: GMX needs IMAP turned on in its settings.
WEB.DE:
  domains: [web.de]
  imap: imap.web.de
  smtp: smtp.web.de
  advice: WEB.DE needs IMAP turned on in its settings.
Zoho:
  domains: [zoho.com, zohomail.com]
  imap: imap.zoho.com
  smtp: smtp.zoho.com
  advice: Zoho needs IMAP turned on, and with two-factor sign-in, an app password.
BT:
  domains: [btinternet.com, btopenworld.com]
  imap: mail.btinternet.com
  smtp: mail.btinternet.com
  smtp_port: 465
  advice: BT takes the password of your e-mail.
Comcast:
  domains: [comcast.net]
  imap: imap.comcast.net
  smtp: smtp.comcast.net
  advice: Comcast needs Third Party Access turned on in its e-mail settings.
