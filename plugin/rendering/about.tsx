import type { ReactNode } from 'react';
import type { PublicCompany } from '../../src/api/contract/stream.ts';
import { phoneAddress } from '../../src/api/phones.ts';
import { Icon } from '../components/icon.tsx';
import { OutsideLink } from '../components/link.tsx';
import { useT } from '../words.ts';

/** The company below its stream: where it is, where to follow it and what it offers. */
export function About({ company }: { company: PublicCompany }): ReactNode {
  const t = useT();
  const { company_name, logo, address, phone, directions_url, social_cards, products_services } = company;
  if (!logo && !phone && !directions_url && social_cards.length + products_services.length === 0) return null;
  return (
    <div className="about" part="about">
      <div className="visit">
        {logo && <Logo logo={logo} />}
        <h2 dir="auto">{company_name}</h2>
        {(address || phone) && (
          <p dir="auto">
            {address && `${address}\n`}
            {phone && <PhoneLink phone={phone} />}
          </p>
        )}
        {directions_url && (
          <OutsideLink className="button" part="button" href={directions_url}>
            <Icon name="place" />
            {t('Get directions')}
          </OutsideLink>
        )}
      </div>
      {products_services.length > 0 && (
        <div className="offers" part="services">
          <h3 className="label">{t('Products and services')}</h3>
          <ul>
            {products_services.map(({ name, description, url }) => (
              <li key={name + url} dir="auto">
                {url ? (
                  <a href={url} target="_top">
                    {name}
                  </a>
                ) : (
                  <strong>{name}</strong>
                )}
                {description && <p>{description}</p>}
              </li>
            ))}
          </ul>
        </div>
      )}
      {social_cards.length > 0 && (
        <div className="follow" part="follow">
          <h3 className="label">{t('Follow us')}</h3>
          {social_cards.map(({ network, label, url }) => (
            <OutsideLink key={network} className="button" part="button" href={url}>
              <Icon name={network} />
              {label}
            </OutsideLink>
          ))}
        </div>
      )}
    </div>
  );
}

function PhoneLink({ phone }: { phone: string }): ReactNode {
  const href = phoneAddress(phone);
  return href ? <OutsideLink href={href}>{phone}</OutsideLink> : phone;
}

/** Always beside the company's name, so it needs no text of its own. */
export function Logo({ logo }: { logo: NonNullable<PublicCompany['logo']> }): ReactNode {
  const { url, srcset, width, height } = logo;
  return (
    <img className="logo" loading="lazy" src={url} srcSet={srcset} sizes="200px" width={width} height={height} alt="" />
  );
}
