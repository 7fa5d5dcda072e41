//! The fake under Discord's own name, so that serenity runs as in production, with its limiter on.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::pki_types::PrivatePkcs8KeyDer;

use super::Fake;

/// Resolves every name to one loopback port.
struct Loopback(SocketAddr);

impl reqwest::dns::Resolve for Loopback {
    fn resolve(&self, _: reqwest::dns::Name) -> reqwest::dns::Resolving {
        let addresses: reqwest::dns::Addrs = Box::new(std::iter::once(self.0));
        Box::pin(std::future::ready(Ok(addresses)))
    }
}

/// A client that finds `discord.com` on loopback, and trusts only the certificate that it meets there.
pub async fn client(fake: &Fake) -> reqwest::Client {
    let identity = rcgen::generate_simple_self_signed(["discord.com".to_owned()]).unwrap();
    let key = PrivatePkcs8KeyDer::from(identity.signing_key.serialize_der());
    #[allow(deprecated, reason = "it picks the same cryptography as the client")]
    let config = ServerConfig::builder()
        .with_no_client_auth()
        .with_single_cert(vec![identity.cert.der().clone()], key.into());
    let acceptor = TlsAcceptor::from(Arc::new(config.unwrap()));
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let front = listener.local_addr().unwrap();
    let back = fake.address;
    tokio::spawn(async move {
        while let Ok((stream, _)) = listener.accept().await {
            stream.set_nodelay(true).unwrap();
            let handshake = acceptor.accept(stream);
            tokio::spawn(async move {
                tokio::io::copy_bidirectional(
                    &mut handshake.await?,
                    &mut TcpStream::connect(back).await?,
                )
                .await
            });
        }
    });
    reqwest::Client::builder()
        .no_proxy()
        .dns_resolver(Arc::new(Loopback(front)))
        .tls_built_in_root_certs(false)
        .add_root_certificate(reqwest::Certificate::from_der(identity.cert.der()).unwrap())
        .timeout(Duration::from_secs(10))
        .build()
        .unwrap()
}
